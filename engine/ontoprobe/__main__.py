from ontoprobe.cli import main

main()
