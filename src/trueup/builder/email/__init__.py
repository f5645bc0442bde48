"""An HTML e-mail: tables and inline CSS, written from the layout tree and not from the page's flex boxes and grids."""
