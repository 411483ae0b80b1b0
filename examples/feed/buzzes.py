import json
import sys

for line in sys.stdin:
    event = json.loads(line)
    if event["type"] == "buzz":
        print(f"{event['name']} buzzed in {event['ms']} ms", flush=True)
    elif event["type"] == "result":
        print("Won by", *(winner["name"] for winner in event["winners"]), flush=True)
