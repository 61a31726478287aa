/** How a model scales past dense algebra: by the observations near each point. */
@NullMarked
package org.stk4j.surrogate.neighbours;

import org.jspecify.annotations.NullMarked;
