#block(breakable: false)[
  *Install the checker* that comes with this handout, unless you have it from an earlier assignment. It needs
  Python 3.11 to 3.14. On Windows, the second
  line is `env\Scripts\activate`.
  #if facts.mathprog [*Solve* a MathProg model with `modgen-check solve`; `glpsol -m MODEL -o OUTPUT` does the same.]
  #if facts.python != none [The last two lines install the grader's libraries and *run* your script.]

  #let lines = ("python -m venv env", ". env/bin/activate", "python -m pip install " + facts.checker)
  #if facts.mathprog {
    let (model, output) = (facts.stem + ".mod", facts.stem + ".out")
    lines += ("modgen-check solve " + model + " -o " + output + " --force",)
  }
  #if facts.python != none {
    lines += ("python -m pip install " + facts.python.install, "python " + facts.python.stem + ".py")
  }
  #raw(block: true, lines.join("\n"))
]
