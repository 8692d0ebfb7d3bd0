marked: "Fijaos en: {{ subjects | join(' · ') }}"
gone: Lo que se quita en esta variante
