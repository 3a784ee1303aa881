#block(breakable: false)[
  *Install the checker* that comes with this handout; it needs Python 3.11 or later. On Windows, the second
  line is `env\Scripts\activate`. *Solve* your model with either of the last two lines.

  #raw(block: true, "python -m venv env\n. env/bin/activate\n"
    + "python -m pip install " + facts.checker + "\n"
    + "modgen-check solve " + facts.stem + ".mod -o " + facts.stem + ".out --force\n"
    + "glpsol -m " + facts.stem + ".mod -o " + facts.stem + ".out")
]
