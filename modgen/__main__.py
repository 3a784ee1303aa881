from modgen.cli.main import main

main()
