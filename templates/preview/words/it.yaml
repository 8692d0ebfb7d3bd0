close: Chiudi
