# Winner determination in a combinatorial auction with XOR bids.

set ITEMS;
set BIDDERS;
set BIDS;
set BUNDLE{BIDS} within ITEMS;           # the items that each bid asks for
param bidder{BIDS} symbolic in BIDDERS;  # who made each bid
param offer{BIDS} >= 0;                  # what it offers for its whole bundle

check{b in BIDS}: card(BUNDLE[b]) >= 1;

var win{BIDS} binary;  # 1 if the bid is accepted, and 0 if not

maximize revenue: sum{b in BIDS} offer[b] * win[b];

# an item is sold at most once
s.t. sold{i in ITEMS}: sum{b in BIDS: i in BUNDLE[b]} win[b] <= 1;

# a bidder wins at most one of their bids
s.t. exclusive{p in BIDDERS}: sum{b in BIDS: bidder[b] = p} win[b] <= 1;

data;

set ITEMS := dawn morning noon evening night;
set BIDDERS := red green blue;
param: BIDS: bidder offer :=
  b1  red    26
  b2  red    17
  b3  green  30
  b4  green  12
  b5  green  21
  b6  blue   41
  b7  blue    9;
set BUNDLE[b1] := dawn morning;
set BUNDLE[b2] := night;
set BUNDLE[b3] := morning noon;
set BUNDLE[b4] := evening;
set BUNDLE[b5] := noon evening;
set BUNDLE[b6] := dawn noon evening;
set BUNDLE[b7] := night;

end;
