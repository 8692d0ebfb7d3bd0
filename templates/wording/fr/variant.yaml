marked: "À regarder : {{ subjects | join(' · ') }}"
gone: Ce que cette variante supprime
