# Nash-Gleichgewicht für Zweipersonenspiele – Beträge in €
# k = klein, g = groß (König, Dame); m = mitgehen, a = aussteigen
set Zeilen; set Spalten;
param Ausz1{Zeilen,Spalten}; param Ausz2{Zeilen,Spalten};
param Gross := 1000;
var w{Zeilen} >= 0; var z{Spalten} >= 0;
var Traeger1{Zeilen} binary; var Traeger2{Spalten} binary;
var Wert1; var Wert2;
s.t. Summe1: sum{i in Zeilen} w[i] = 1;
s.t. Summe2: sum{j in Spalten} z[j] = 1;
s.t. Nur1{i in Zeilen}: w[i] <= Traeger1[i];
s.t. Nur2{j in Spalten}: z[j] <= Traeger2[j];
s.t. Oben1{i in Zeilen}: sum{j in Spalten} z[j]*(Ausz1[i,j]) <= Wert1;
s.t. Oben2{j in Spalten}: sum{i in Zeilen} w[i]*(Ausz2[i,j]) <= Wert2;
s.t. Unten1{i in Zeilen}: Wert1 - sum{j in Spalten} z[j]*Ausz1[i,j] <= (1-Traeger1[i])*Gross;
s.t. Unten2{j in Spalten}: Wert2 - sum{i in Zeilen} w[i]*Ausz2[i,j] <= (1-Traeger2[j])*Gross;
solve;
printf "Spieler;Strategie;Wahrscheinlichkeit\n";
printf{i in Zeilen} "1;%s;%g\n", i, w[i];
printf{j in Spalten} "2;%s;%g\n", j, z[j];

data;
set Zeilen := kk kg gk gg;
set Spalten := mm ma am aa;
param Ausz1 default 9 :=
  kk mm -1
  kk ma -1
  kg mm -6
  kg ma 13.5
  kg am -10.5
  gk mm 3.5
  gk ma -5.5
  gk am 18
  gg mm -1.5
  gg am -1.5;
param Ausz2 default -10 :=
  kk mm -1
  kk ma -1
  kg mm 3.5
  kg ma -15
  kg am 8.5
  gk mm -6
  gk ma 4
  gk am -20
  gg mm -1.5
  gg am -1.5;
end;
