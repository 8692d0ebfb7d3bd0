entry: Ingresso
entry_brief: Entri dalla casella del tuo colore
own: Caselle riservate
own_brief: Solo per le pedine con questo simbolo
sealed: Casella con simbolo
sealed_brief: Vale solo per quel simbolo
