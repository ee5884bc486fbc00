"""Between fights: the scene, and the things in it that one key uses."""
