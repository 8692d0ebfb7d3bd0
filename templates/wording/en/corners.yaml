entry: Way in
entry_brief: Come in on your own colour
own: Own squares
own_brief: Only for pawns with this sign
sealed: Marked square
sealed_brief: Counts only for the sign that it shows
