"""Characters as people write them in forums, chats and fan sites."""
