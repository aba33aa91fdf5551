"""The plain records that pass between the store, the services and the views."""
