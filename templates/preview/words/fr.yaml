close: Fermer
