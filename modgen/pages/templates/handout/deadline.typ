#if facts.student != "" [*For #facts.student.* Your numbers differ from everyone else's. \ ]
#if facts.due != "" [*Due #facts.due.* ]
#facts.late
#for notice in facts.corrections { parbreak(); strong(notice) }
