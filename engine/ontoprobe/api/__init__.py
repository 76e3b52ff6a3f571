"""The public functions, which join the other packages. `ontoprobe` exports them."""
