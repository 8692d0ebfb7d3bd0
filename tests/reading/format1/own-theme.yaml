length: 12
theme: themes/everything.yaml
