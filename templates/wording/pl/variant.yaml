marked: 'Zwróć uwagę: {{ subjects | join(" · ") }}'
gone: Pominięte w tym wariancie
