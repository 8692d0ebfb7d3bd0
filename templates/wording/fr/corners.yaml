entry: Entrée
entry_brief: On entre sur la case de sa couleur
own: Cases réservées
own_brief: Pour les seuls pions de ce symbole
sealed: Case à symbole
sealed_brief: Ne vaut que pour ce symbole
