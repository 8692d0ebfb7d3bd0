close: Schließen
