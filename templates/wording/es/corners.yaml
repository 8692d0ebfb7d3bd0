entry: Entrada
entry_brief: Entras por la casilla de tu color
own: Casillas propias
own_brief: Solo para fichas con este símbolo
sealed: Casilla con símbolo
sealed_brief: Solo vale para ese símbolo
