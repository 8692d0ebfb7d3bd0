marked: "Achtet auf: {{ subjects | join(' · ') }}"
gone: In dieser Variante entfällt
