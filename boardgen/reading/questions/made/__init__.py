"""Questions that boardgen makes: sums, clock faces, and pictures for words."""
