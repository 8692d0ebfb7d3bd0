close: Cerrar
