entry: Beginvak
entry_brief: Je komt op je eigen kleur in het spel
own: Eigen vakjes
own_brief: Alleen voor pionnen met dit teken
sealed: Vakje met teken
sealed_brief: Geldt alleen voor dat teken
