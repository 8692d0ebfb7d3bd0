marked: 请留意：{{ subjects | join(" · ") }}
gone: 本版删去的规则
