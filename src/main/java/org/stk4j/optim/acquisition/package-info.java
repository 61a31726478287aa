/** What a point is worth under the models. */
@NullMarked
package org.stk4j.optim.acquisition;

import org.jspecify.annotations.NullMarked;
