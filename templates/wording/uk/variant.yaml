marked: 'Зверни увагу: {{ subjects | join(" · ") }}'
gone: Чого немає в цьому варіанті
