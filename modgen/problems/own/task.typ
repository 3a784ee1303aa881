#let prose(words) = for (k, piece) in words.split("`").enumerate() {
  if calc.odd(k) { raw(piece) } else { piece }
}
#for paragraph in facts.rules { par(prose(paragraph)) }

= What to do

#if facts.mathprog [
  *Start from the file* #model that comes with this handout. It declares these names:

  #block(breakable: false, raw(block: true, facts.task.starter))

  Keep the names and their subscripts. Your answer goes in #prose(facts.task.answer). Add any bounds
  and types that it needs, and any other variables and computed parameters.
]

#in-python

#let typed = if facts.mathprog { facts.task.data } else { python.data }
#let data = block(breakable: typed.split("\n").len() > 40, raw(block: true, typed))
#if not facts.gives.data [
  *Fill in the data,* from the task above. The labels and their order are up to you.
] else if facts.student != "" [
  *Use this data,* which is yours alone. #if typed == "" [It is in the files that you were sent.] else [Put it in your file, unless you were sent one that has it.]
  #data
] else if typed != "" [
  *The data* is in the starter file too.
  #data
] else [
  *The data* is in the starter file too.
]

*Write the model* in #language. It will be run on other data too, with other sizes and numbers,
and it will get data only for the names above. Each time, the answer at every optimal point must be
an optimal answer to the task. If some data allows no answer, the model must be infeasible.
#if facts.task.needs_value [The optimal value of your objective must be the task's own.]

#if facts.task.promises.len() > 0 [
  #block(sticky: true)[Beyond what the task and the declarations say, you may count only on this:]
  #list(..facts.task.promises.map(promise => prose(promise + ".")))
]

#let parts = (
  ([Data], [Your data is this assignment's.]),
  [On any valid data, every optimal point of the model has a right answer.],
  ([Answer], [The answer in your output is optimal for this assignment's data.]),
)
