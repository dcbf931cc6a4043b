//! The opponents of the Laser Chess league.
