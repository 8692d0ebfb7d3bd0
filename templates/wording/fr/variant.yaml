marked: "À noter : {{ subjects | join(' · ') }}"
gone: Ce que cette variante supprime
