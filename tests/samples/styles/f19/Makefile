%.out: %.dat bimatrix.mod
	glpsol -m bimatrix.mod -d $< -o $@
