entry: Einstieg
entry_brief: Auf deiner Farbe geht es in die Runde
own: Eigene Felder
own_brief: Nur für Figuren mit diesem Zeichen
sealed: Feld mit Zeichen
sealed_brief: Gilt nur für das gezeigte Zeichen
