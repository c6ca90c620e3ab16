from gm_agent.cli.app import main

main()
