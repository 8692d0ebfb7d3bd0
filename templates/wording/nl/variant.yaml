marked: "Let op: {{ subjects | join(' · ') }}"
gone: Wat in deze variant vervalt
