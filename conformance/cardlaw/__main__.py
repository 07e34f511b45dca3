from cardlaw.cli import main

main()
