extends: goose
standalone: true
title: Ours
