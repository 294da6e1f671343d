"""A random game of each, through PettingZoo. Needs: pip install "worldsfair[pettingzoo]" """

from worldsfair.research.pettingzoo import env

for name in ("bruxelles", "paris"):
    table = env(name, players=3, render_mode="ansi")
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, info = table.last()
        if terminated or truncated:
            print(f"{name}: {agent} gets {reward:+.1f}")
            table.step(None)
        else:
            table.step(table.action_space(agent).sample(seen["action_mask"]))
    print(table.render(), end="\n\n")
