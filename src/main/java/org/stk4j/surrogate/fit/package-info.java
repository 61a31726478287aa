/** The automatic fit: a blend of kriging models, chosen and checked on the data. */
@NullMarked
package org.stk4j.surrogate.fit;

import org.jspecify.annotations.NullMarked;
