"""Files of the Fighter Sheet app. No real export was to hand, so no type in one is trusted."""
