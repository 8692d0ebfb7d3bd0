length: 12
encoding: windows-1250
questions: older-encoding.csv
