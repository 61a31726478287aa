/** What every surrogate is made of: an input map, a warp, a predictor and a choice among them. */
@NullMarked
package org.stk4j.surrogate.model;

import org.jspecify.annotations.NullMarked;
