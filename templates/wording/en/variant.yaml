# How a variant's rule sheet sums up its differences.
marked: "Look out for: {{ subjects | join(' · ') }}"
gone: Left out of this variant
