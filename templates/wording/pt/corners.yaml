entry: Casa de saída
entry_brief: Entre pela casa da sua cor
own: Casas exclusivas
own_brief: Só para peões com este símbolo
sealed: Casa marcada
sealed_brief: Só vale para o símbolo que mostra
