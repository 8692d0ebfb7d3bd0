close: Sluiten
