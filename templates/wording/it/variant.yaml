marked: "Attenzione a: {{ subjects | join(' · ') }}"
gone: Che cosa manca in questa variante
