marked: 'Atenção a: {{ subjects | join(" · ") }}'
gone: Fica de fora nesta variante
