from modgen.cli.launch import main

main()
