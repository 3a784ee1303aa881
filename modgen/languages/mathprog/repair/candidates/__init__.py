"""The edits that are tried, by the kind of mistake that they mend. They suit any problem."""
