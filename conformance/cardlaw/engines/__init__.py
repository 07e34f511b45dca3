"""Starting engines, sending them requests, checking their answers, and restarting them."""
